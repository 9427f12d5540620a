"""Every method's predictions, arranged as the columns of the tables. This is where each is given
what the paper gives it: a predicted domain, the true domain, or nothing but the text.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from ..evaluation.records import Prediction
from .baselines import Baselines
from .cache import Cache, Predictions, source_digest
from .corpus import Corpus
from .pipelines import Pipelines, Schemas, Train

OUR_IN_DOMAIN = "In-domain, our trainer"


@dataclass
class Methods:
    corpus: Corpus
    cache: Cache
    train: Train
    vectors: str | None
    skip: Collection[str] = ()  # of "binary" and "our-in-domain", which train the most models

    def __post_init__(self) -> None:
        main, new = self.corpus.main, self.corpus.new
        self.baselines = self.new_baselines = Baselines(main, self.cache)
        self.pipelines = self.new_pipelines = Pipelines(main, self.cache, self.train, self.vectors)
        if new.domains != main.domains:
            self.new_baselines = Baselines(new, self.cache, "held out: ")
            self.new_pipelines = Pipelines(new, self.cache, self.train, self.vectors)
        self.true_schemas = self.corpus.caller_schemas(main.test)
        self.gold_schemas = [sorted(query.labels) for query in main.test]
        self.domain_schemas = [self.corpus.schemas[d] for d in self.baselines.predicted_domains]

    def _const(self, schemas: Schemas | None) -> list[Prediction]:
        return self.baselines.union.decode(self.corpus.main.test_docs, schemas)

    @cached_property
    def _union(self) -> list[Prediction]:
        return self._const(None)

    @cached_property
    def _in_domain(self) -> Predictions:
        return self.baselines.in_domain()

    @cached_property
    def _our_in_domain(self) -> Predictions:
        return self.baselines.per_domain(
            OUR_IN_DOMAIN,
            source_digest(),
            lambda own: Pipelines(own, self.cache, self.train).default_on_text(),
        )

    def _our_in_domain_column(self, route: str) -> Predictions:
        return {} if "our-in-domain" in self.skip else {OUR_IN_DOMAIN: self._our_in_domain[route]}

    @cached_property
    def _printed(self) -> dict[str, list[list[str]]]:
        return self.pipelines.printed_schemas("Mult predictor", self.corpus.main.test)

    @cached_property
    def _default(self) -> Predictions:
        return self.pipelines.default_runs(
            "Default",
            self.corpus.main.test,
            caller=self.true_schemas,
            domain=self.domain_schemas,
            gold=self.gold_schemas,
        )

    @cached_property
    def predicted_domain(self) -> Predictions:
        """Table 2."""
        binary = (
            {} if "binary" in self.skip else {"Binary": self.baselines.binary(self.domain_schemas)}
        )
        return {
            "In-domain": self._in_domain["predicted"],
            **binary,
            "Post": _post(self._union, self.domain_schemas),
            "Const(CRF)": self._const(self.domain_schemas),
            "Const(LSTM)": self.pipelines.const_lstm(self.domain_schemas),
            "Union": self._union,
            **self._our_in_domain_column("predicted"),
            "Default": self._default["domain"],
        }

    @cached_property
    def predicted_schema(self) -> Predictions:
        """Table 3. The permitted sets of its predictors make Table 5."""
        schemas = self.baselines.binary_schemas() | self._printed
        return {
            "In-domain": self._in_domain["predicted"],
            **{name: self._const(permitted) for name, permitted in schemas.items()},
            "GoldQ": self._const(self.gold_schemas),
            "PredD": self.predicted_domain["Const(CRF)"],
            "Union": self._union,
            "Default": self._default["text"],
        }

    @cached_property
    def our_tagger(self) -> Predictions:
        """Table 3 again, with our default tagger in place of the paper's CRF."""
        columns = {
            **self._our_in_domain_column("predicted"),
            "No predictor": self._default["unconstrained"],
            "Default": self._default["text"],
            "Repaired threshold": self._default["repaired"],
            "GoldQ": self._default["gold"],
        }
        whole = self.corpus.whole
        if whole is not self.corpus.main:
            run = Pipelines(whole, self.cache, self.train).default_on_text
            name = "Default, all training queries"
            columns[name] = self.cache.prediction_list(name, (whole.key, source_digest()), run)
        return columns

    @cached_property
    def true_domain(self) -> Predictions:
        """Table 4."""

        def narrowed(name: str) -> list[Prediction]:
            pairs = zip(self._printed[name], self.true_schemas, strict=True)
            return self._const([[slot for slot in mine if slot in true] for mine, true in pairs])

        return {
            "In-domain": self._in_domain["true"],
            "Mult_Min": narrowed("Mult_Min"),
            "Mult_Min repaired": narrowed("Mult_Min repaired"),
            "Const(CRF)": self._const(self.true_schemas),
            **self._our_in_domain_column("true"),
            "Default, intersect": self._default["intersect"],
            "Default": self._default["caller"],
            "Default, with shadows": self._default["shadows"],
        }

    @cached_property
    def _new_default(self) -> Predictions:
        test = self.corpus.new.test
        schemas = self.corpus.caller_schemas(test)
        return self.new_pipelines.default_runs("Default, new domains", test, caller=schemas)

    @cached_property
    def new_domains(self) -> Predictions:
        """Table 6. Only the last two columns are given a schema."""
        new, union = self.corpus.new, self.new_baselines.union
        printed = self.new_pipelines.printed_schemas("Mult predictor, new domains", new.test)
        schemas = self.corpus.caller_schemas(new.test)
        return {
            "Mult_Min": union.decode(new.test_docs, printed["Mult_Min"]),
            "Mult_Min repaired": union.decode(new.test_docs, printed["Mult_Min repaired"]),
            "Union": union.decode(new.test_docs),
            "Default": self._new_default["text"],
            "Const(CRF), caller's schema": union.decode(new.test_docs, schemas),
            "Default, caller's schema": self._new_default["caller"],
        }

    def callers_schema(self, is_new: bool) -> Predictions:
        """Both taggers with no schema, filtered by the true domain's, and pruned by it."""
        if is_new:
            schemas, ours = self.corpus.caller_schemas(self.corpus.new.test), self._new_default
            crf = self.new_domains["Union"], self.new_domains["Const(CRF), caller's schema"]
        else:
            schemas, ours = self.true_schemas, self._default
            crf = self._union, self.true_domain["Const(CRF)"]
        taggers = {"CRF": crf, "Default": (ours["unconstrained"], ours["caller"])}
        columns = {}
        for name, (free, pruned) in taggers.items():
            columns[f"{name}, unconstrained"] = free
            columns[f"{name}, Post"] = _post(free, schemas)
            columns[f"{name}, Const"] = pruned
        columns["Default, with shadows"] = ours["shadows"]
        return columns


def _post(predictions: list[Prediction], schemas: Schemas) -> list[Prediction]:
    return [found.filtered(schema) for found, schema in zip(predictions, schemas, strict=True)]
