"""Train and compare models of many families, each from a short recipe and one labelled dataset."""
