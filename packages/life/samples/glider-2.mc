[M2] (@recreo/life)
#R B36/S23
#G 40
#N Glider
#O Richard K. Guy
#C The smallest spaceship.
$$$..*$...*$.***$
4 0 0 0 1
5 0 0 2 0
