"""The twelve faces at the table. A portrait's number is its place here, and a bot goes by its portrait's name."""

PEOPLE = ("Ada", "Marcus", "Mei", "Otis", "Priya", "Diego", "Ruth", "Kofi", "Ingrid", "Sam", "Noor", "Walter")
