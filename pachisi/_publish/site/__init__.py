"""The course as a static JupyterLite site, where Python runs in the pupil's browser."""
