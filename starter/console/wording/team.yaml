# The Team page.
place:
  team: Team | 团队
page:
  team_hint: Customers see a display name, and never a login. You can set your own, and an admin can set anyone's. | 顾客只会看到显示名，不会看到登录名。你可以设置自己的，管理员可以设置所有人的。
  display_name_of: Display name of {} | {} 的显示名
  no_display_name: No display name | 未设置显示名
  no_team: There are no accounts yet. Make one for each colleague and for yourself, and then set here the names that customers see. | 还没有账号。请先为自己和每位同事新建账号，再在这里设置顾客看到的显示名。
  team_grows: "To make an account, run: | 新建账号请运行："
refusal:
  named: Saved. Customers see “{}”. | 已保存。顾客将看到“{}”。
  unnamed: Saved. Customers see no name. | 已保存。顾客不会看到名字。
  a display name has at most {} printable characters: A display name has at most {} printable characters. | 显示名最多 {} 个可见字符。
