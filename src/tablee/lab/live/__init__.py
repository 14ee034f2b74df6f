"""The lab as a page drives it: runs that show their results as they go."""
