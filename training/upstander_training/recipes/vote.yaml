# Flags when more than half of the members do.
family: vote
rule: majority
