-- Take a conversation that is being erased out of the staff queue and the index of words.
refile(A.conversation, { sets = {} })
unindex(A.conversation)
return 'true'
