recipe: default.v1
assistant_id: bike-shop
language: en

pipeline:
- name: WhitespaceTokenizer
- name: RegexFeaturizer
- name: CountVectorsFeaturizer
- name: DIETClassifier
- name: RegexEntityExtractor
- name: DucklingEntityExtractor
  url: http://localhost:8000
  dimensions: [email]
- name: EntitySynonymMapper
- name: ResponseSelector
  retrieval_intent: faq
- name: FallbackClassifier
  threshold: 0.3
  ambiguity_threshold: 0.1

policies:
- name: RulePolicy
