e.short @n 1 1.0 "s" [1] slow [1] e.clauses by 1 e.constant 1 : i8
e.short @n 1 1.0 "s" [1] slow [1] e.clauses by 1 e.constant 1 : i8
e.short @n 1 1.0 "s" [1] slow [1] e.clauses by 1 e.constant 1 : i8
e.short @n 1 1.0 "s" [1] slow [1] e.clauses by 1 e.constant 1 : i8
e.short @n 1 1.0 "s" [1] slow [1] e.clauses by 1 e.constant 1 : i8
e.short @n 1 1.0 "s" [1] slow [1] e.clauses by 1 e.constant 1 : i8
e.short @n 1 1.0 "s" [1] slow [1] e.clauses by 1 e.constant 1 : i8
e.short @n 1 1.0 "s" [1] slow [1] e.clauses by 1 e.constant 1 : i8
