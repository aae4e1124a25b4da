"""The classes that a fine-tuned health model stores."""

from plotsight.engine.inference import build_user_classes


def test_scored_classes_get_evenly_spaced_sequential_colors():
    """The middle color's red channel is a tie, 235.5, which rounds to even."""
    classes = build_user_classes(list("12345"), [1, 2, 3, 4, 5])
    colors = [user_class.color for user_class in classes]
    assert colors == ["#fff7bc", "#fed16a", "#ec922e", "#bc500c", "#662506"]
