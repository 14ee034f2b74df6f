"""The solo rules: blips, and aliens that run themselves."""
