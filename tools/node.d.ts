// The little of Node that the scripts use. Its full types come only with some builds of it.
declare function require(name: string): any;
declare module "assert";
declare module "child_process";
declare module "fs";
declare const process: {
    argv: string[];
    cpuUsage(): { user: number; system: number };
};
