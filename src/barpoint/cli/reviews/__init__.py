"""What `barpoint analyze` prints and writes."""

from barpoint.cli.reviews.printer import Printer
from barpoint.cli.reviews.reports import Reports

__all__ = ["Printer", "Reports"]
