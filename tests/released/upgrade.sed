# The upgrade steps of CHANGELOG.md, as far as the examples of the last release need them.

s/PAWN\.leg\((\([0-9, ]+\))\)/PAWN.legs(\1).first().copied()/g

# The plain calls of a GoalField answer on a wall.
s/\(field\.distance\(\(0, 0\)\)\?, (field\.distance_leaving.*)\), \(None, (Some\(2\))\)/\1, \2/
s/_leaving//g

# The message of a violation goes on with the two values.
s/("symmetry fails from a1 to b2)"/\1: the entry is 2, and should be 4"/
s/("symmetry fails from \(0, 0\) to \(1, 0\))"/\1: the entry is 5, and should be 3"/

# In a map with separators, commas part the names.
s/with_walls\("02"\)/with_walls("0,2")/
