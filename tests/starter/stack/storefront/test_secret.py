import json

from handrail.settings import Settings
from starter.stack.local import _tokens


def test_a_released_data_folder_keeps_its_tokens_and_gains_a_secret_that_lasts(tmp_path):
    (tmp_path / "tokens.json").write_text(json.dumps({"gateway_token": "g", "admin_token": "a"}))
    first = _tokens(Settings(), tmp_path)
    assert first["admin_token"].get_secret_value() == "a"
    assert len(first["widget_secret"].get_secret_value()) >= 32
    assert _tokens(Settings(), tmp_path) == first
