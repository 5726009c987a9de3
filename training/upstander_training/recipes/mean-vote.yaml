# The mean of the members' scores.
family: vote
rule: mean
