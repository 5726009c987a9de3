from upstander.bounded_dict import BoundedDict


def test_the_first_entry_goes_however_a_new_one_is_added():
    recent = BoundedDict[str, int](2)
    recent["a"], recent["b"], recent["a"] = 1, 2, 3
    assert recent == {"a": 3, "b": 2}
    recent["c"] = 4
    assert list(recent) == ["b", "c"]
    recent.move_to_end("b")
    recent.setdefault("d", 5)
    assert list(recent) == ["b", "d"]
