"""The compiler leans on Numba's private methods, which a new release could leave uncalled."""

import numpy as np
import pytest

from barpoint.kernel import compiler


@pytest.fixture
def compiled(monkeypatch):
    monkeypatch.setattr(compiler, "cache_folder", lambda: None)

    @compiler.routine
    def square(number):
        return number * number

    @compiler.helper
    def sum_of_squares(numbers):
        total = 0
        for number in numbers:
            total += square(number)
        return total

    @compiler.kernel
    def both(numbers):
        return sum_of_squares(numbers), square(0.5)

    assert both(np.arange(4)) == (14, 0.25)
    return square, sum_of_squares, both


def code_of(function):
    result = next(iter(function.overloads.values()))
    return result.library, result.fndesc.mangled_name


def test_only_a_kernel_is_given_machine_code(compiled):
    addresses = [library.get_pointer_to_function(name) for library, name in map(code_of, compiled)]
    assert [*map(bool, addresses)] == [False, False, True]


def test_only_a_kernel_is_optimised_with_what_it_calls(compiled):
    (_, square), *callers = map(code_of, compiled)
    assert [square in str(library.get_function(name)) for library, name in callers] == [True, False]


def test_a_helper_must_be_inlined_but_not_a_routine_that_it_calls(compiled):
    marks = [library.get_function(name).attributes for library, name in map(code_of, compiled)]
    assert [b"alwaysinline" in b" ".join(each) for each in marks] == [False, True, False]


def test_python_cannot_call_a_helper(compiled):
    with pytest.raises(TypeError):
        compiled[1](np.arange(4))
