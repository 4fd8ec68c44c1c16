"""Every document that is sent to Shopify. Values travel as variables, never in the text.

Shopify refuses a query that could cost over 1,000 points, and nested lists multiply.
"""

_MONEY = "{ presentmentMoney { amount } }"
_ADDRESS = "{ id name firstName lastName phone address1 address2 city provinceCode zip countryCodeV2 }"
_TRANSACTIONS = f"""suggestedTransactions {{
  gateway amountSet {_MONEY} parentTransaction {{ id manualPaymentGateway }}
}}"""

_ORDER = f"""
  id name createdAt cancelledAt taxesIncluded presentmentCurrencyCode
  displayFinancialStatus displayFulfillmentStatus
  customer {{ legacyResourceId }}
  shippingAddress {_ADDRESS}
  totalPriceSet {_MONEY}
  totalReceivedSet {_MONEY}
  transactions {{ kind status formattedGateway accountNumber manualPaymentGateway }}
  fulfillments {{ status displayStatus deliveredAt trackingInfo {{ company number url }} }}
  lineItems(first: 50) {{
    pageInfo {{ hasNextPage }}
    nodes {{
      id title quantity refundableQuantity unfulfilledQuantity
      image {{ url }}
      product {{ legacyResourceId }}
      variant {{ legacyResourceId selectedOptions {{ name value }} }}
      originalUnitPriceSet {_MONEY}
      discountAllocations {{ allocatedAmountSet {_MONEY} }}
      taxLines {{ priceSet {_MONEY} }}
    }}
  }}
  refunds {{
    note createdAt return {{ id }}
    refundLineItems(first: 50) {{ nodes {{ quantity lineItem {{ id }} }} }}
    transactions(first: 10) {{ nodes {{ kind status amountSet {_MONEY} }} }}
  }}"""

_RETURN = """
  id status
  returnLineItems(first: 50) {
    nodes {
      id quantity processedQuantity returnReasonNote
      ... on ReturnLineItem { fulfillmentLineItem { id lineItem { id } } }
    }
  }
  reverseFulfillmentOrders(first: 5) {
    nodes { lineItems(first: 50) { nodes { dispositions { type quantity } } } }
  }"""

SCOPES = "query Scopes { currentAppInstallation { accessScopes { handle } } }"

FIND_ORDER = "query FindOrder($search: String!) { orders(first: 50, query: $search) { nodes { id name } } }"

ORDER = f"""query Order($id: ID!) {{
  order(id: $id) {{
    {_ORDER}
    email phone billingAddress {{ phone }}
  }}
}}"""

ORDER_TO_CHANGE = f"""query OrderToChange($id: ID!, $mark: String!) {{
  order(id: $id) {{
    {_ORDER}
    cancellation {{ staffNote }}
    metafield(namespace: "handrail", key: $mark) {{ value }}
  }}
}}"""

ORDERS = f"""query Orders($id: ID!, $after: String) {{
  customer(id: $id) {{
    orders(first: 10, after: $after, sortKey: CREATED_AT, reverse: true) {{
      pageInfo {{ hasNextPage endCursor }}
      nodes {{ {_ORDER} }}
    }}
  }}
}}"""

RETURNS = f"""query Returns($id: ID!) {{
  order(id: $id) {{
    metafields(namespace: "handrail", first: 100) {{ nodes {{ value }} }}
    returns(first: 20, reverse: true) {{ nodes {{ {_RETURN} }} }}
  }}
}}"""

RETURNABLE = """query Returnable($id: ID!) {
  returnableFulfillments(orderId: $id, first: 20) {
    nodes {
      returnableFulfillmentLineItems(first: 50) {
        nodes { quantity fulfillmentLineItem { id lineItem { id } } }
      }
    }
  }
}"""

RETURN = f"""query Return($id: ID!) {{
  return(id: $id) {{ {_RETURN} order {{ name customer {{ legacyResourceId }} }} }}
}}"""

CUSTOMER = f"""query Customer($id: ID!) {{
  customer(id: $id) {{ displayName defaultEmailAddress {{ emailAddress }} defaultAddress {_ADDRESS} }}
}}"""

CUSTOMER_TO_CHANGE = f"""query CustomerToChange($id: ID!, $mark: String!) {{
  customer(id: $id) {{
    id firstName lastName
    defaultAddress {_ADDRESS}
    metafield(namespace: "handrail", key: $mark) {{ value }}
  }}
}}"""

FIND_CUSTOMER = """query FindCustomer($email: String!) {
  customerByIdentifier(identifier: {emailAddress: $email}) { id }
}"""

PRODUCTS = """query Products($search: String!) {
  products(first: 25, query: $search, sortKey: RELEVANCE) { nodes { legacyResourceId title } }
}"""

PRODUCT = """query Product($id: ID!) {
  product(id: $id) {
    legacyResourceId title status publishedAt
    variants(first: 250) { nodes { legacyResourceId price availableForSale selectedOptions { name value } } }
  }
}"""

SUGGEST_REFUND = f"""query SuggestRefund($id: ID!, $lines: [RefundLineItemInput!]!) {{
  order(id: $id) {{
    suggestedRefund(refundLineItems: $lines) {{
      amountSet {_MONEY}
      refundLineItems {{ quantity restockType lineItem {{ id }} location {{ id }} }}
      {_TRANSACTIONS}
    }}
  }}
}}"""

SUGGEST_OUTCOME = f"""query SuggestOutcome($id: ID!, $lines: [SuggestedOutcomeReturnLineItemInput!]!) {{
  return(id: $id) {{
    suggestedFinancialOutcome(returnLineItems: $lines, exchangeLineItems: []) {{
      financialTransfer {{ ... on RefundReturnOutcome {{ amount {_MONEY} {_TRANSACTIONS} }} }}
    }}
  }}
}}"""

CANCELLATION = """query Cancellation($id: ID!) {
  node(id: $id) { ... on OrderCancelJobResult { id status errors { code message } } }
}"""

MARK = """mutation Mark($id: ID!, $mark: String!, $value: String!) {
  metafieldsSet(metafields: [
    {ownerId: $id, namespace: "handrail", key: $mark, type: "single_line_text_field", value: $value}
  ]) { userErrors { code message } }
}"""

CANCEL = """mutation Cancel($id: ID!, $note: String!) {
  orderCancel(
    orderId: $id, reason: CUSTOMER, staffNote: $note, restock: true, notifyCustomer: true,
    refundMethod: {originalPaymentMethodsRefund: true}
  ) { jobResult { id status errors { code message } } orderCancelUserErrors { code message } }
}"""

READDRESS = """mutation Readdress($id: ID!, $address: MailingAddressInput!, $mark: String!) {
  orderUpdate(input: {
    id: $id, shippingAddress: $address,
    metafields: [{namespace: "handrail", key: $mark, type: "single_line_text_field", value: "address"}]
  }) { userErrors { message } }
}"""

ADD_ADDRESS = """mutation AddAddress($id: ID!, $address: MailingAddressInput!) {
  customerAddressCreate(customerId: $id, address: $address, setAsDefault: true) { userErrors { message } }
}"""

EDIT_ADDRESS = """mutation EditAddress($id: ID!, $old: ID!, $address: MailingAddressInput!) {
  customerAddressUpdate(customerId: $id, addressId: $old, address: $address) { userErrors { message } }
}"""

REFUND = """mutation Refund($input: RefundInput!, $key: String!) {
  refundCreate(input: $input) @idempotent(key: $key) { userErrors { message } }
}"""

START_RETURN = """mutation StartReturn($input: ReturnInput!) {
  returnCreate(returnInput: $input) { return { id } userErrors { code message } }
}"""

PROCESS_RETURN = """mutation ProcessReturn($input: ReturnProcessInput!) {
  returnProcess(input: $input) { userErrors { code message } }
}"""
