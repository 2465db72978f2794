"""Reviews as files to share."""

from barpoint.analysis.report.page import html_report
from barpoint.analysis.report.table import csv_report

__all__ = ["csv_report", "html_report"]
