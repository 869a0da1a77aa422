"""From the files of a class to one hand-in for each student.

`folders` lists the files and opens zips, `exports` reads the names that course systems
give, `students` says whose each file is, `scripts` finds what to run among one
student's files, and `hand_ins` puts these together.
"""
