"""The yield network: graph attention over plots and a GRU over flights."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ...engine.analysis import FLIGHT_FEATURE_COUNT, GREENNESS_RANGES, NODE_TRAIT_NOISE_FLOORS
from .graph_attention import GraphAttention
from .resnet import build_zero_init_linear


class STGCN(nn.Module):
    """A spatio-temporal graph network that gives each plot's yield relative to its trial.

    Graph attention and the GRU's last state alone lose to ridge regression on real trials. So a
    plot's own traits also take a linear path, in which greener never counts as worse, and the
    read-out attends to all flights.
    """

    def __init__(self, width: int = 24, max_correction: float = 0.4) -> None:
        """Build the layers.

        Args:
            width: number of hidden features.
            max_correction: how far, in standard deviations of yield, the graph and the GRU
                may move a plot. Unbounded, they overfit to the simulator.
        """
        super().__init__()
        self.max_correction = max_correction
        is_greenness = torch.tensor([name in GREENNESS_RANGES for name in NODE_TRAIT_NOISE_FLOORS])
        self.is_greenness = nn.Buffer(is_greenness, persistent=False)
        trait_count = len(NODE_TRAIT_NOISE_FLOORS)
        self.flight = nn.Sequential(
            nn.Linear(FLIGHT_FEATURE_COUNT + trait_count, 2 * width),
            nn.ReLU(),
            nn.Linear(2 * width, width),
        )
        self.node = nn.Linear(trait_count, width)
        # The engine adds the self-loops; doing it here would export a data-dependent shape.
        self.spatial = GraphAttention(width, head_count=2, edge_feature_count=2)
        self.gru = nn.GRU(2 * width, width)
        self.dropout = nn.Dropout(0.3)
        self.attention = nn.Linear(width, 1)
        self.head = nn.Sequential(nn.Linear(width, width), nn.ReLU(), nn.Linear(width, 1))
        self.trait_weights = nn.Linear(width, trait_count)
        self.flight_weight = nn.Linear(width, 1)

    def forward(
        self, traits: Tensor, flights: Tensor, edges: Tensor, edge_features: Tensor
    ) -> Tensor:
        """Run on the arrays of `engine.analysis.yield_inputs.build_yield_network_inputs`."""
        return self.encode(traits, flights, edges, edge_features)[0]

    def encode(
        self,
        traits: Tensor,
        flights: Tensor,
        edges: Tensor,
        edge_features: Tensor,
        count: int | None = None,
    ) -> tuple[Tensor, Tensor]:
        """Return the yield index and the season's features, of the first `count` plots or all."""
        date_count, plot_count = traits.shape[0], traits.shape[1]
        flight, log_fraction = self.flight(flights)[:, None], flights[:, None, :1].log()
        nodes = torch.relu(self.node(traits) + flight)

        # All flights go through the graph layer at once, as copies of the trial side by side.
        offsets = torch.arange(date_count, device=edges.device)[None, :, None] * plot_count
        all_edges = (edges[:, None] + offsets).flatten(1)
        neighbor_features = self.spatial(
            nodes.flatten(0, 1), all_edges, edge_features.repeat(date_count, 1)
        )
        joined = torch.cat([nodes, neighbor_features.relu().reshape(nodes.shape)], -1)
        if count is not None:
            joined, traits = joined[:, :count], traits[:, :count]
        states = self.dropout(self.gru(joined)[0])
        season = ((self.attention(states) + log_fraction).softmax(0) * states).sum(0)

        per_trait = self.trait_weights(flight)
        per_trait = torch.where(self.is_greenness, F.softplus(per_trait - 2), per_trait)
        weights = (self.flight_weight(flight) + log_fraction).softmax(0) * per_trait
        correction = self.max_correction * torch.tanh(self.head(season)[:, 0])
        return (weights * traits).sum((0, 2)) + correction, season


class FittedSTGCN(nn.Module):
    """The ST-GCN for fine-tuning on measured yields, with lodging and weather."""

    def __init__(self, trunk: STGCN, weather_variable_count: int) -> None:
        """Add weather, fusion and output layers to `trunk`, a pretrained `STGCN`."""
        super().__init__()
        width = trunk.gru.hidden_size
        self.trunk = trunk
        self.weather = nn.Linear(weather_variable_count, width)
        self.fusion = nn.Linear(2 * width, 2)
        self.head = nn.Sequential(nn.Linear(width, width), nn.ReLU(), build_zero_init_linear(width))
        #: From the trunk's index, integrated greenness and lodging.
        self.direct = nn.Linear(3, 1)

    def forward(
        self,
        nodes: Tensor,
        flights: Tensor,
        edges: Tensor,
        edge_features: Tensor,
        weather: Tensor,
        prior: Tensor,
        lodging: Tensor,
        count: int | None = None,
    ) -> Tensor:
        """Run on the arrays of `engine.analysis.fitted`, for the first `count` plots or all."""
        index, season = self.trunk.encode(
            nodes.transpose(0, 1), flights, edges, edge_features, count
        )
        season = F.layer_norm(season, season.shape[1:])
        weather_features = torch.tanh(self.weather(weather)).expand_as(season)
        gate_weights = self.fusion(torch.cat([season, weather_features], 1)).softmax(1)
        fused = gate_weights[:, :1] * season + gate_weights[:, 1:] * weather_features
        linear_inputs = torch.cat([index[:, None], prior[:count], lodging[:count]], 1)
        return (self.direct(linear_inputs) + self.head(fused))[:, 0]
