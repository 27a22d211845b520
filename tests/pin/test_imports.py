from ix_audit.pin.syntax import RustSource


def test_an_import_has_a_fingerprint_of_its_own():
    def fingerprint(text):
        return RustSource(text).fingerprint("use Dice")

    assert fingerprint("use a::Dice;") == fingerprint("use b::Cup;\nuse a :: Dice; // why")
    assert fingerprint("use a::Dice;") != fingerprint("use a::Loaded as Dice;")
