// The screens that a line-up opens, gathered so that they are fetched together.
export { groupsScreens } from '../../groups/screens';
export { nameListScreens } from '../../name-list/screens';
export { signInScreensWith } from '../../sign-in/screens';
