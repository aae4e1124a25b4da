"""Each plot's local coordinate frame, with axes along and across its longer side."""

import numpy as np
import shapely

from ..core import Grid
from ..imagery import Layer

#: Below this aspect ratio, the side that is closer to north-south is the first axis.
_MAX_SQUARE_ASPECT_RATIO = 1.05


class PlotFrames:
    """The frames of all plots, in the pixel coordinates of one layer."""

    def __init__(self, layer: Layer) -> None:
        self._grid = layer.grid
        self._corners, self._sides = fit_rectangles(layer.grid, layer.outlines)
        lengths = np.linalg.norm(self._sides, axis=2)
        #: The median plot's length and width.
        self.median_size = np.median(lengths[shapely.area(layer.outlines) > 0], axis=0)

    def compute_cell_transforms(self, shape: tuple[int, ...]) -> np.ndarray:
        """Return each plot's 2×2 matrix from pixel offsets to a grid of `shape` cells over it."""
        return np.linalg.pinv(self._sides) * shape

    def get_corners_in_window(self, window: Grid, plot_indices: np.ndarray) -> np.ndarray:
        return (
            self._corners[plot_indices]
            - window.transform_points(self._grid, np.zeros((1, 2))).round()
        )


def fit_rectangles(grid: Grid, outlines: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the oriented envelopes' corners (plots, 2) and sides (plots, 2, 2), in pixels."""
    metric_frame, has_area = grid.build_metric_frame(), shapely.area(outlines) > 0
    boxes = shapely.oriented_envelope(grid.transform_shapes(metric_frame, outlines[has_area]))
    points = shapely.get_coordinates(boxes).reshape(-1, 5, 2)[:, :4]
    first, second = points[:, 1] - points[:, 0], points[:, 2] - points[:, 1]
    lengths = np.hypot(*first.T), np.hypot(*second.T)
    is_square = np.maximum(*lengths) < _MAX_SQUARE_ASPECT_RATIO * np.minimum(*lengths)
    is_first_along = np.where(is_square, abs(first[:, 1]) > abs(second[:, 1]), np.greater(*lengths))
    along, across = np.where(is_first_along[:, None], [first, second], [second, first])
    # The sign flips at an oblique line, so it is stable for north-south and east-west plots.
    along *= np.where(along @ (0.37, -1) < 0, -1, 1)[:, None]
    across *= np.where(along[:, 0] * across[:, 1] < along[:, 1] * across[:, 0], -1, 1)[:, None]
    corner = points.mean(axis=1) - (along + across) / 2
    pixel_points = [
        metric_frame.transform_points(grid, corner + step) for step in (0, along, across)
    ]
    corners, sides = np.zeros((len(has_area), 2)), np.zeros((len(has_area), 2, 2))
    corners[has_area], sides[has_area] = (
        pixel_points[0],
        np.stack(pixel_points[1:], 1) - pixel_points[0][:, None],
    )
    return corners, sides
