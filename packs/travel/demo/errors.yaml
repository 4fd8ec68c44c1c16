# The demo airline's errors: each one's HTTP status, and its message in the customer's language.
not_found: {status: 404, message: {en: there is no such record, zh: 没有找到这条记录}}
cancelled: {status: 409, message: {en: the booking is cancelled, zh: 订单已经取消}}
flown: {status: 409, message: {en: the flight has already left, zh: 航班已经起飞}}
not_refundable: {status: 409, message: {en: this fare is not refundable, zh: 这个票价不能退票}}
bag_limit: {status: 409, message: {en: that is over the limit on bags, zh: 超过了行李件数上限}}
unavailable: {status: 409, message: {en: that flight is not available, zh: 这个航班订不了}}
out_of_order: {status: 409, message: {en: the flights of a trip must stay in order, zh: 去程必须早于回程}}
price_changed: {status: 409, message: {en: the fare has changed, zh: 票价已经变了}}
key_reused: {status: 422, message: {en: this idempotency key was used for another request, zh: 这个幂等键已用于别的请求}}
