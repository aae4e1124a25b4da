# CPython for Windows under Wine, with Microsoft's C runtime and the pinned Windows wheels.

WINDOWS := $(CURDIR)/.venv-windows
WINDOWS_LINKER := x86_64-w64-mingw32-ld
WINE := tests/windows/wine
WINDOWS_PYTEST := $(WINE) .venv-windows/venv/Scripts/python.exe -m pytest
WINDOWS_INSTALL := $(INSTALL) --python .venv --python-platform x86_64-pc-windows-msvc \
	--target .venv-windows/venv/Lib/site-packages

.PHONY: wine windows-engine test-windows test-windows-engine

test-windows: windows-engine
	PLOTSIGHT_CACHE=.venv-windows/cache $(BIN)/plotsight demo --out .venv-windows/linux-demo
	$(WINDOWS_PYTEST) tests/windows

# The tests on real data import torch, which is not installed under Wine.
test-windows-engine: windows-engine
	$(WINDOWS_PYTEST) $(PARALLEL) tests/engine --ignore tests/engine/pipeline/test_real_data.py

wine:
	@command -v wine >/dev/null && command -v $(WINDOWS_LINKER) >/dev/null || { \
		$(APT) wine wine64 binutils-mingw-w64-x86-64; }

.venv-windows/python.done: .python-version $(addprefix tests/windows/,*.def sitecustomize.py) | wine
	rm -rf .venv-windows
	$(MICROMAMBA) create --yes --quiet --prefix "$(WINDOWS)/python" --platform win-64 \
		--override-channels --channel conda-forge "python=$$(cat .python-version)"
	cp tests/windows/sitecustomize.py .venv-windows/python/Lib
	$(WINE) winecfg -v win10
	$(WINDOWS_LINKER) --shared --entry 0 tests/windows/bcryptprimitives.def \
		-o .venv-windows/prefix/drive_c/windows/system32/bcryptprimitives.dll
	touch $@

.venv-windows/venv.done: .venv-windows/python.done .venv/engine.done
	$(WINE) .venv-windows/python/python.exe -m venv --clear --without-pip .venv-windows/venv
	$(WINDOWS_INSTALL) --requirement pyproject.toml --extra test onnx
	touch $@

# The tests run the wheel, as users do.
windows-engine: .venv-windows/venv.done
	$(UV) build --quiet --clear --python .venv --out-dir .venv-windows/dist
	$(WINDOWS_INSTALL) --no-deps --reinstall .venv-windows/dist/*.whl
