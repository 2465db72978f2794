import pytest

from barpoint.whole_files import replacing


def test_a_file_is_replaced_whole_or_left_as_it_was(tmp_path):
    (path := tmp_path / "match").write_text("old")

    def write(text, *, is_interrupted):
        with replacing(path) as draft:
            draft.write_text(text)
            assert path.read_text() == "old"
            if is_interrupted:
                raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        write("half", is_interrupted=True)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
    write("new", is_interrupted=False)
    assert [each.read_text() for each in tmp_path.iterdir()] == ["new"]
