"""The warehouse file, and the parsed inputs that it keeps between builds."""
