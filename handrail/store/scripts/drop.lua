-- Erase one of a customer's open writes.
drop_write(A.id, A.owner)
return 'true'
