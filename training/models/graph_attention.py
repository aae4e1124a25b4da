"""The GATv2 layer of Brody, Alon and Yahav (2022), with edge features."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

_NEGATIVE_SLOPE = 0.2


class GraphAttention(nn.Module):
    """Multi-head attention from each node to the sources of its incoming edges.

    torch-geometric 2.8 has this layer, but does not import with torch 2.16. The parameter names are
    those of its `GATv2Conv`, because model files store the weights under them.
    """

    def __init__(self, width: int, head_count: int, edge_feature_count: int) -> None:
        """Build the layers.

        Args:
            width: number of input and of output features, a multiple of `head_count`.
            head_count: number of attention heads, whose outputs are concatenated.
            edge_feature_count: number of features of an edge.
        """
        super().__init__()
        self.lin_l, self.lin_r = nn.Linear(width, width), nn.Linear(width, width)
        self.lin_edge = nn.Linear(edge_feature_count, width, bias=False)
        self.att = nn.Parameter(torch.empty(1, head_count, width // head_count))
        self.bias = nn.Parameter(torch.zeros(width))
        for weight in (self.lin_l.weight, self.lin_r.weight, self.lin_edge.weight, self.att[0]):
            nn.init.xavier_uniform_(weight)

    def forward(self, nodes: Tensor, edges: Tensor, edge_features: Tensor) -> Tensor:
        """`edges` holds source and target indices in two rows, with a self-loop for each node."""
        source, target = edges[0], edges[1]
        head_shape = self.att.shape[1:]
        messages = self.lin_l(nodes).index_select(0, source)
        pairs = messages + self.lin_r(nodes).index_select(0, target) + self.lin_edge(edge_features)
        scores = (F.leaky_relu(pairs, _NEGATIVE_SLOPE).unflatten(1, head_shape) * self.att).sum(2)

        # A softmax over the incoming edges of each node.
        index = target[:, None].expand_as(scores)
        zeros = scores.new_zeros(nodes.shape[0], head_shape[0])
        maxima = (zeros - torch.inf).scatter_reduce(0, index, scores.detach(), "amax")
        weights = (scores - maxima.index_select(0, target)).exp()
        weights = weights / zeros.scatter_add(0, index, weights).index_select(0, target)

        weighted = (messages.unflatten(1, head_shape) * weights[..., None]).flatten(1)
        index = target[:, None].expand_as(weighted)
        return torch.zeros_like(nodes).scatter_add(0, index, weighted) + self.bias
