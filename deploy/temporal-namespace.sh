#!/bin/sh
# Makes TEMPORAL_NAMESPACE, with the search attributes that Handrail sets. It is safe to repeat.
set -eu

# Temporal opens its port before it serves, and takes some seconds to learn of a new namespace.
patiently() {
  for _ in $(seq 60); do
    "$@" && return
    sleep 1
  done
  return 1
}

namespace() {
  temporal operator namespace describe --namespace "$TEMPORAL_NAMESPACE" >/dev/null 2>&1 ||
    temporal operator namespace create --namespace "$TEMPORAL_NAMESPACE" --retention 168h
}

patiently namespace
patiently temporal operator search-attribute create \
  --name HandrailMode --type Keyword \
  --name HandrailChannel --type Keyword \
  --name HandrailWaitingOn --type Keyword \
  --name HandrailWaits --type KeywordList
# A worker that started before they could be used would run without them.
patiently temporal workflow count --query "HandrailWaits = 'reply'"
