from ix_audit.source.rust import RustFile


def test_an_import_has_a_fingerprint_of_its_own():
    def fingerprint(text):
        return RustFile(text).fingerprint("use Dice")

    assert fingerprint("use a::Dice;") == fingerprint("use b::Cup;\nuse a :: Dice; // why")
    assert fingerprint("use a::Dice;") != fingerprint("use a::Loaded as Dice;")
