# The shop's refusals by their code, in the customer's language. Any other is told in the shop's own words.
reasons:
  no_order: {text: refused_no_order}
  no_customer: {text: refused_no_customer}
  there is no such product: {text: refused_no_product}
  sign_in_first: {text: refused_sign_in_first}
  wrong_status: {text: refused_wrong_status}
  not_pending: {text: refused_not_pending}
  not_cancellable: {text: refused_not_cancellable}
  items_not_open: {text: refused_items_not_open}
  not_returnable: {text: refused_not_returnable}
  out_of_stock: {text: refused_out_of_stock}
  replacement_count: {text: refused_replacement_count}
  amount_changed: {text: refused_amount_changed}
  payment_short: {text: refused_payment_short}
  paid_offline: {text: refused_paid_offline}
  refund_unconfirmed: {text: refused_refund_unconfirmed}
  refund_declined: {text: refused_refund_declined}
  return_settled: {text: refused_return_settled}
  nothing_owed: {text: refused_nothing_owed}
  in_a_return: {text: refused_in_a_return}
  items_removed: {text: refused_items_removed}
  staff_remove_items: {text: refused_staff_remove_items}
  being_changed: {text: refused_being_changed}
  address_incomplete: {text: refused_address_incomplete}
  country_needed: {text: refused_country_needed}
  unknown_country: {text: refused_unknown_country}
  unknown_region: {text: refused_unknown_region}
  other_country: {text: refused_other_country}
  shipping_differs: {text: refused_shipping_differs}
  tax_differs: {text: refused_tax_differs}
  change_unfinished: {text: refused_change_unfinished}
