"John Doe"
10000
