"""The stand-in for the Messages API, with a count of what it was sent and what it wrote."""

from collections import Counter

from tests.standins.claude import ClaudeStandIn, Request, Response, estimate_tokens


class Metered(ClaudeStandIn):
    def reset(self) -> None:
        super().reset()
        self.usage = Counter[str]()

    def respond(self, path: str, headers: object, request: Request) -> Response:
        response = super().respond(path, headers, request)
        written = sum(estimate_tokens(block.get("text", block)) for block in response.content)
        fixed = Request(request.body | {"messages": []}).tokens  # instructions, tools and schema
        self.usage.update([request.kind], calls=1, tokens=request.tokens + written, fixed=fixed)
        return response
