"""The files that a run writes: the sheet, the reports, the source and the upload."""
