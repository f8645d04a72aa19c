"""The course on paper: boards, tally sheets, worksheets and answer keys, as PDF files."""
