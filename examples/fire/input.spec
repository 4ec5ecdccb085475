rows: 2..20, columns: 2..20, days: 1..10
fire[rows][columns]: 0..1
