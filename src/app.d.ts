declare module '~icons/*?raw' {
  const svg: string;
  export default svg;
}
