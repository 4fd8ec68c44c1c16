openapi: 3.0.3
info: {title: A library, version: 2027-01-01}
servers: [{url: "/{version}", variables: {version: {default: v1}}}]
paths:
  /loans:
    get:
      operationId: listLoans
      parameters:
        - {name: member, in: query, required: true, schema: {type: string}}
        - {name: tags, in: query, explode: false, schema: {type: array, items: {type: string}}}
        - {name: X-Version, in: header, required: true, schema: {type: string, enum: ["7"]}}
      responses:
        200: {content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Loan"}}}}}
  /loans/overdue:
    get: {responses: {}}
  /loans/{id}:
    parameters: [{$ref: "#/components/parameters/Id"}]
    get:
      operationId: getLoan
      summary: One loan
      responses: {200: {content: {application/json: {schema: {$ref: "#/components/schemas/Loan"}}}}}
    delete: {operationId: endLoan, responses: {}}
  /loans/{id}/renewals:
    post:
      operationId: renew
      parameters: [{$ref: "#/components/parameters/Id"}]
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - {required: [weeks], properties: {weeks: {type: integer}, made: {type: string, readOnly: true}}}
                - {properties: {note: {type: string}, id: {type: string}}}
  /loans/{id}/tags:
    put:
      requestBody: {content: {application/json: {schema: {type: array, items: {type: integer}}}}}
  /fines:
    post:
      operationId: payFine
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: {type: object, additionalProperties: true, properties: {cents: {type: integer}}}
            encoding: {expand: {style: deepObject}, tags: {explode: false}, note: {contentType: application/json}}
components:
  parameters:
    Id: {name: id, in: path, required: true, schema: {type: string}}
  schemas:
    Loan:
      properties:
        id: {type: string}
        due: {type: string, nullable: true, example: 2027-01-31}
        earlier: {$ref: "#/components/schemas/Loan"}
