"""The Google discovery document for the part of Perspective API that is served."""

ANALYZE_PATH = "v1alpha1/comments:analyze"

_STRING = {"type": "string"}
_STRINGS = {"type": "array", "items": _STRING}
_BOOLEAN = {"type": "boolean"}
_FLOAT = {"type": "number", "format": "float"}
_INTEGER = {"type": "integer", "format": "int32"}

_SCHEMAS: dict[str, dict[str, object]] = {
    "AnalyzeCommentRequest": {
        "comment": {"$ref": "TextEntry"},
        "context": {"$ref": "Context"},
        "requestedAttributes": {
            "type": "object",
            "additionalProperties": {"$ref": "AttributeParameters"},
        },
        "languages": _STRINGS,
        "spanAnnotations": _BOOLEAN,
        "dropUnsupportedAttributes": _BOOLEAN,
        "doNotStore": _BOOLEAN,
        "clientToken": _STRING,
    },
    "Context": {
        "entries": {"type": "array", "items": {"$ref": "TextEntry"}},
        "articleAndParentComment": {"$ref": "ArticleAndParentComment"},
    },
    "ArticleAndParentComment": {
        "article": {"$ref": "TextEntry"},
        "parentComment": {"$ref": "TextEntry"},
    },
    "TextEntry": {"text": _STRING, "type": _STRING},
    "AttributeParameters": {"scoreType": _STRING, "scoreThreshold": _FLOAT},
    "AnalyzeCommentResponse": {
        "attributeScores": {"type": "object", "additionalProperties": {"$ref": "AttributeScores"}},
        "languages": _STRINGS,
        "detectedLanguages": _STRINGS,
        "clientToken": _STRING,
    },
    "AttributeScores": {
        "summaryScore": {"$ref": "Score"},
        "spanScores": {"type": "array", "items": {"$ref": "SpanScore"}},
    },
    "SpanScore": {"begin": _INTEGER, "end": _INTEGER, "score": {"$ref": "Score"}},
    "Score": {"value": _FLOAT, "type": _STRING},
}


def discovery_document(root_url: str) -> dict[str, object]:
    """Clients send their requests to `root_url`, so it is the address that they asked at."""
    analyze = {
        "id": "commentanalyzer.comments.analyze",
        "description": "Score a comment for IDENTITY_ATTACK and TOXICITY.",
        "path": ANALYZE_PATH,
        "flatPath": ANALYZE_PATH,
        "httpMethod": "POST",
        "parameters": {},
        "parameterOrder": [],
        "request": {"$ref": "AnalyzeCommentRequest"},
        "response": {"$ref": "AnalyzeCommentResponse"},
    }
    return {
        "kind": "discovery#restDescription",
        "discoveryVersion": "v1",
        "id": "commentanalyzer:v1alpha1",
        "name": "commentanalyzer",
        "version": "v1alpha1",
        "title": "Upstander's stand-in for Perspective API",
        "protocol": "rest",
        "rootUrl": root_url,
        "baseUrl": root_url,
        "servicePath": "",
        "basePath": "",
        "batchPath": "batch",
        "parameters": {
            name: _STRING | {"location": "query"} for name in ("key", "alt", "quotaUser", "fields")
        },
        "schemas": {
            name: {"id": name, "type": "object", "properties": properties}
            for name, properties in _SCHEMAS.items()
        },
        "resources": {"comments": {"methods": {"analyze": analyze}}},
    }
