"""The intent classifier: a support vector machine on the examples that training has shown."""
