declare namespace App {
  interface PageState {
    catchesBack?: boolean;
  }
}

declare module '~icons/*?raw' {
  const svg: string;
  export default svg;
}
