import pytest
import spacy
from locations import STARTER
from thinc.util import has_cupy_gpu
from typer.testing import CliRunner

from spacy_domainless import train
from spacy_domainless.cli import app
from spacy_domainless.corpora import write_corpus
from spacy_domainless.corpora.gold import make_record
from spacy_domainless.training import distil
from spacy_domainless.training.data import load_data
from spacy_domainless.training.logs import read_logged

SHORT = {"training.max_steps": 80}


@pytest.fixture(autouse=True)
def few_copies(monkeypatch):
    monkeypatch.setattr(distil, "COPIES", 1000)


@pytest.fixture
def data_file(world, tmp_path):
    write_corpus([make_record(doc, "") for doc in world.docs], tmp_path / "train.jsonl")
    return str(tmp_path / "train.jsonl")


def test_the_student_learns_the_teachers_words_without_its_vectors(world, with_vectors):
    student = train(world.docs, teacher=with_vectors, overrides=SHORT, quiet=True)
    assert world.accuracy(student) > 0.95
    assert student.pipe_names == ["schema_predictor", "constrained_slot_tagger"]
    assert not student.vocab.vectors.size
    tagger = student.get_pipe("constrained_slot_tagger")
    seen = {word for word, slot in world.slots.items() if tagger.has_seen(slot, [word])}
    assert seen == set(world.known), "a copy's values must stay out of the lexicon"


def test_the_command_learns_from_logs(world, with_vectors, data_file, tmp_path):
    with_vectors.to_disk(tmp_path / "teacher")
    word = world.unseen[0]
    (tmp_path / "log.txt").write_text(f"is {word} good\n" * 3)
    options = ["--teacher", tmp_path / "teacher", "--unlabelled", tmp_path / "log.txt"]
    options += ["--output", tmp_path / "student", "--training.max_steps", 80]
    result = CliRunner().invoke(app, ["train", data_file, *map(str, options)])
    assert result.exit_code == 0, result.output
    tagger = spacy.load(tmp_path / "student").get_pipe("constrained_slot_tagger")
    assert tagger.has_seen(world.slots[word], [word])


def test_held_out_text_is_neither_copied_nor_taken_from_logs(world, with_vectors):
    nlp, dev = spacy.blank("en"), world.docs[::3]
    data = load_data(nlp, [doc for doc in world.docs if doc not in dev], dev, None, False)
    logged = [dev[0].text.upper(), world.docs[1].text, "is it good"]
    taught = distil.distil(nlp, data, with_vectors, logged, 0, True).examples
    added = [example.text for example in map(taught.__getitem__, range(taught.n_gold, len(taught)))]
    assert added[0] == "is it good" and len(set(added)) == len(added) > 200
    assert not any("find" in text.lower() for text in added)
    assert world.docs[1].text not in added


def test_an_unfit_teacher_is_refused(world, nlp, with_vectors):
    with pytest.raises(ValueError, match="does not know the slots .*fruit"):
        train(world.docs, teacher=nlp, quiet=True)
    with pytest.raises(ValueError, match="language is 'en'"):
        train(world.docs, lang="de", teacher=with_vectors)
    with pytest.raises(ValueError, match="need a teacher"):
        train(world.docs, unlabelled=["a query"])
    with pytest.raises(TypeError, match="the queries themselves"):
        train(world.docs, teacher=with_vectors, unlabelled="log.txt")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("log.txt", "\ufeffcafé near me\r\n\r\nplay jazz"),
        ("log.jsonl", '{"text": "café near me", "id": 1}\n\n{"text": "play jazz"}\n'),
    ],
)
def test_logs_are_read_as_people_save_them(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    assert list(read_logged(tmp_path / name)) == ["café near me", "play jazz"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("log.txt", b"fine\ncaf\xe9", "log.txt:2: not UTF-8"),
        ("log.txt", b"a" * 3000, "log.txt:1: .* at most 2,000"),
        ("log.txt", b"\n \n", "holds no queries"),
        ("log.jsonl", b'{"query": "a"}', "log.jsonl:1: expected a string under 'text'"),
        ("log.csv", b"id,text", "one query on each line"),
    ],
)
def test_a_bad_log_is_named_with_its_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ValueError, match=message):
        list(read_logged(tmp_path / name))


@pytest.mark.skipif(has_cupy_gpu, reason="there is a GPU")
def test_a_missing_gpu_is_one_message(data_file, tmp_path):
    result = CliRunner().invoke(app, ["train", data_file, "-o", str(tmp_path / "m"), "-g", "0"])
    assert result.exit_code == 1 and "Error: --gpu-id 0" in result.output
    assert "pip install cupy" in result.output


def test_a_missing_extra_names_the_command_that_installs_it(monkeypatch):
    monkeypatch.setattr("spacy_domainless.training.requirements.find_spec", lambda name: None)
    with pytest.raises(ImportError, match=r'pip install "\.\[transformers\]"'):
        train(STARTER / "dev.jsonl", preset="transformer")
