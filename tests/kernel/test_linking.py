"""The compiler leans on Numba's private methods, which a new release could leave uncalled."""

import numpy as np
import pytest

from barpoint.kernel import compiler


@pytest.fixture
def compiled(monkeypatch):
    monkeypatch.setattr(compiler, "cache_folder", lambda: None)

    @compiler.helper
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
    return sum_of_squares, both


def test_only_a_kernel_is_given_machine_code(compiled):
    def address(function):
        [result] = function.overloads.values()
        return result.library.get_pointer_to_function(result.fndesc.mangled_name)

    helper, kernel = compiled
    assert not address(helper)
    assert address(kernel)


def test_python_cannot_call_a_helper(compiled):
    with pytest.raises(TypeError):
        compiled[0](np.arange(4))
