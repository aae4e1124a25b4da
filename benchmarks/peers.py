"""The baselines of the speed benchmark. Each runs as its own command, imports included."""

import argparse
from collections.abc import Callable
from pathlib import Path


def zonal_statistics(strategy: str, plots: str, *rasters: str) -> None:
    import exactextract
    import geopandas

    outlines = geopandas.read_file(plots)
    for path in rasters:
        exactextract.exact_extract(path, outlines, ["mean", "stdev"], strategy=strategy)


def tile_loop(model_path: str, image: str, output_path: str) -> None:
    """Tiles of 512 pixels that overlap by 64, through a network and into a class map."""
    import numpy as np
    import onnxruntime
    import rasterio
    from rasterio.windows import Window

    session = onnxruntime.InferenceSession(model_path)
    with rasterio.open(image) as source:
        profile = source.profile | {"count": 1, "compress": "deflate"}
        with rasterio.open(output_path, "w", **profile) as classes:
            for top in range(0, source.height, 448):
                for left in range(0, source.width, 448):
                    window = Window(left, top, 512, 512).crop(source.height, source.width)
                    tile = np.zeros((1, 3, 512, 512), np.float32)
                    tile[0, :, : window.height, : window.width] = (
                        source.read((1, 2, 3), window=window) / 255
                    )
                    predicted = session.run(None, {"image": tile})[0][0].argmax(0).astype(np.uint8)
                    classes.write(predicted[: window.height, : window.width], 1, window)


def write_unet(path: str) -> None:
    """A U-Net on ResNet18 with the usual decoder. Its speed does not depend on its weights."""
    from itertools import pairwise

    import torch
    import torch.nn.functional as F
    from torch import nn

    from plotsight.training.models.blocks import build_conv_bn_relu
    from plotsight.training.models.resnet import BasicBlock

    class UNet(nn.Module):
        def __init__(self) -> None:
            super().__init__()
            first = nn.Sequential(nn.MaxPool2d(3, 2, 1), BasicBlock(64, 64), BasicBlock(64, 64))
            later = [
                nn.Sequential(BasicBlock(a, b, 2), BasicBlock(b, b))
                for a, b in pairwise((64, 128, 256, 512))
            ]
            self.down = nn.ModuleList([build_conv_bn_relu(3, 64, 7, 2), first, *later])
            widths = (768, 256), (384, 128), (192, 64), (128, 32), (32, 16)
            self.up = nn.ModuleList(
                nn.Sequential(build_conv_bn_relu(a, b), build_conv_bn_relu(b, b)) for a, b in widths
            )
            self.head = nn.Conv2d(16, 6, 3, padding=1)

        def forward(self, image: torch.Tensor) -> torch.Tensor:
            skips = [image := stage(image) for stage in self.down][:-1]
            for stage in self.up:
                image = F.interpolate(image, scale_factor=2)
                image = stage(torch.cat([image, skips.pop()], 1) if skips else image)
            return self.head(image)

    if not Path(path).exists():
        example = (torch.zeros(1, 3, 512, 512),)
        torch.onnx.export(UNet().eval(), example, path, input_names=["image"], external_data=False)


def main() -> None:
    commands: dict[str, Callable[..., None]] = {
        "zonal_statistics": zonal_statistics,
        "tile_loop": tile_loop,
        "write_unet": write_unet,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=commands)
    parser.add_argument("values", nargs="+", help="the arguments of the command's function")
    arguments = parser.parse_args()
    commands[arguments.command](*arguments.values)


if __name__ == "__main__":
    main()
