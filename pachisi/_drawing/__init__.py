"""Pictures as plain functions of values: boards, pieces, throws and rules cards."""
