"""From a want to the right number, or to the reason why there is none."""

from review.figures.wants import Gap, Lack, Operation, Want

__all__ = ["Gap", "Lack", "Operation", "Want"]
