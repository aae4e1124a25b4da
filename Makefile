# Any Python 3: it only installs uv, which finds or downloads the one in .python-version.
PYTHON ?= python3
# The Python that QGIS is built on.
QGIS_PYTHON ?= /usr/bin/python3
# A second, recent QGIS comes from conda-forge.
MICROMAMBA ?= micromamba
QGIS_LTR ?= 3.44
PLOTSIGHT_DATA ?= ../shared/data

BIN := .venv/bin
TOOLS := .venv-tools/bin
UV := .venv-uv/bin/uv
VENV := $(UV) venv --quiet --clear
INSTALL := $(UV) pip install --quiet --constraint constraints.txt
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
APT := $(SUDO) apt-get update -qq && $(SUDO) env DEBIAN_FRONTEND=noninteractive \
	apt-get install -y -qq --no-install-recommends
# mypy and import-linter need the package in a folder of its own name.
LINK := .venv/link
# One test process for each core, with a file's tests in one process so that they share fixtures.
PARALLEL := --numprocesses logical --maxprocesses 8 --dist loadfile --no-loadscope-reorder
OUTPUT_SYNC := $(if $(filter output-sync,$(.FEATURES)),--output-sync=target)
TEST_ENV := OMP_NUM_THREADS=1 QT_QPA_PLATFORM=offscreen
# These tests install real engines from the package index, which takes minutes.
INSTALL_TESTS := tests/plugin/install/test_engine_build.py
# uv installs no bytecode, so each subprocess would compile its imports again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-all lint test-release test-engine test-plugin test-plugin-ltr test-install
.PHONY: test-slow qgis lrelease plugin translations models pins

demo: .venv/engine.done
	$(BIN)/plotsight demo --out demo

# Installation is serial, for apt-get's lock. The suites then overlap, so that no core is idle.
test: .venv/test.done .venv-tools/done .venv-qgis/done | lrelease
	$(MAKE) --jobs $(OUTPUT_SYNC) lint test-release test-engine test-plugin

test-all: test test-slow test-install test-plugin-ltr test-windows test-windows-engine

lint: .venv/test.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	mkdir -p $(LINK) && ln -sfn "$(CURDIR)" $(LINK)/plotsight
	cd $(LINK) && ../bin/mypy --config-file plotsight/pyproject.toml -m plotsight.__main__ \
		-p plotsight.engine -p plotsight.training -p plotsight.plugin
	cd $(LINK) && ../bin/lint-imports --config plotsight/pyproject.toml --no-cache

# The slowest files are in tests/training, so they start first.
test-engine: .venv/test.done
	$(TEST_ENV) $(BIN)/pytest $(PARALLEL) -m "not slow" tests/training tests/engine

test-slow: .venv/test.done .venv-qgis/done
	$(TEST_ENV) $(BIN)/pytest $(PARALLEL) -m slow tests/training tests/engine
	$(TEST_ENV) .venv-qgis/bin/pytest -m slow tests/plugin/dock

test-release: plugin | lrelease
	$(TOOLS)/pytest tests/release

test-plugin: plugin .venv/test.done .venv-qgis/done | lrelease
	$(TEST_ENV) .venv-qgis/bin/pytest $(PARALLEL) -m "not slow" tests/plugin \
		--ignore $(INSTALL_TESTS)

test-install: plugin .venv/test.done .venv-qgis/done
	$(TEST_ENV) .venv-qgis/bin/pytest $(INSTALL_TESTS)

test-plugin-ltr: plugin .venv/test.done .venv-qgis-ltr/done | lrelease
	$(TEST_ENV) $(MICROMAMBA) run --prefix "$(CURDIR)/.venv-qgis-ltr" \
		pytest $(PARALLEL) tests/plugin --ignore $(INSTALL_TESTS)

plugin: .venv-tools/done
	$(TOOLS)/python -m release.plugin_zip

translations: .venv-tools/done | lrelease
	$(TOOLS)/python -m release.translations

models: .venv/test.done
	$(BIN)/plotsight train bundled --seed 0 --out resources/models \
		--vegann "$(PLOTSIGHT_DATA)/vegann" \
		--plant-masks "$(PLOTSIGHT_DATA)/ews-wheat-soil/train" \
		--closed-canopies "$(PLOTSIGHT_DATA)/rice-lodging-tiles" \
		--camera-curves "$(PLOTSIGHT_DATA)"/hyperspectral-cubes/resonon-uav-envi/*_response.csv

# Moves every pin to the latest release that has wheels and resolves.
pins: | $(UV)
	echo "setuptools uv onnxruntime-ep-webgpu onnxruntime-gpu[cuda,cudnn]" | tr " " "\n" | \
		$(UV) pip compile --quiet --upgrade --universal --all-extras --only-binary :all: \
		--no-annotate --custom-compile-command "make pins" --output-file constraints.txt \
		pyproject.toml -

$(UV):
	$(PYTHON) -m venv .venv-uv
	.venv-uv/bin/pip install --quiet --constraint constraints.txt uv

.venv/engine.done: pyproject.toml constraints.txt .python-version | $(UV)
	$(VENV) .venv
	$(INSTALL) --python .venv --editable .
	touch $@

.venv/test.done: .venv/engine.done
	$(INSTALL) --python .venv --editable ".[training,test]"
	touch $@

.venv-tools/done: release/requirements.txt .python-version | $(UV)
	$(VENV) --seed .venv-tools
	$(UV) pip install --quiet --python .venv-tools --requirement $<
	touch $@

qgis:
	@$(QGIS_PYTHON) -c "import qgis.core, ensurepip" 2>/dev/null || { \
		$(APT) qgis python3-qgis python3-venv; }

lrelease:
	@lrelease -version >/dev/null 2>&1 || { $(APT) qttools5-dev-tools; }

.venv-qgis/done: tests/plugin/requirements.txt | qgis
	$(QGIS_PYTHON) -m venv --system-site-packages .venv-qgis
	.venv-qgis/bin/pip install --quiet --requirement $<
	touch $@

.venv-qgis-ltr/done: tests/plugin/requirements.txt
	$(MICROMAMBA) create --yes --quiet --prefix "$(CURDIR)/.venv-qgis-ltr" \
		--override-channels --channel conda-forge "qgis=$(QGIS_LTR)" pip
	.venv-qgis-ltr/bin/python -m pip install --quiet --requirement $<
	touch $@

include tests/windows/wine.mk
