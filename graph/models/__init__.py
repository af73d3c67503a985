"""Language models, behind one adapter."""
