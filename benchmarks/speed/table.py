"""The report, as rows of a Markdown table."""

from dataclasses import dataclass

HEAD = "| measure | Handrail | against | ratio | target | result |\n|---|---|---|---|---|---|"


@dataclass(frozen=True)
class Row:
    """The target bounds the ratio or, with nothing to compare against, the figure itself."""

    measure: str
    unit: str
    ours: float
    against: float | None = None
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self) -> str:
        judged, against, ratio, times = self.ours, "", "", ""
        if self.against is not None:
            judged, against, times = self.ours / self.against, self._figure(self.against), " ×"
            ratio = f"{judged:.2f} ×"
        target = result = ""
        if self.at_most is not None:
            target, result = f"≤ {self.at_most}{times}", "met" if judged <= self.at_most else "missed"
        elif self.at_least is not None:
            target, result = f"≥ {self.at_least}{times}", "met" if judged >= self.at_least else "missed"
        return f"| {self.measure} | {self._figure(self.ours)} | {against} | {ratio} | {target} | {result} |"

    def _figure(self, value: float) -> str:
        return (f"{value:,.0f}" if value >= 100 else f"{value:.3g}") + f" {self.unit}".rstrip()
