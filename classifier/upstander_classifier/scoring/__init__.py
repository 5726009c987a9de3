"""Share one classifier among many callers, in this process or over HTTP."""
